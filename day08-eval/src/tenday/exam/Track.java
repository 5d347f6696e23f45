package tenday.exam;

/** Which of a day's two agents is meant. */
public enum Track {
    FULL("Agent"),
    TINY("TinyAgent");

    final String mainClass;

    Track(String mainClass) {
        this.mainClass = mainClass;
    }

    public String script() {
        return mainClass + ".java";
    }
}
