public class Tea {
    final String name;
    final int grams;

    Tea(String name, int grams) {
        this.name = name;
        this.grams = grams;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tea tea && name.equals(tea.name) && grams == tea.grams;
    }
}
