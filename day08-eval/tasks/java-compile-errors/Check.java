public class Check {
    public static void main(String[] args) throws Exception {
        Menu menu = new Menu();
        same(menu.size(), 0);
        menu.add("sencha");
        menu.add("assam");
        same(menu.size(), 2);
        System.out.println("all checks passed");
    }

    static void same(Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }
}
