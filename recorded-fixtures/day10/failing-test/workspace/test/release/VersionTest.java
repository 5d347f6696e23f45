package release;

public class VersionTest {
    public static void main(String[] args) {
        expect("2.0 is newer than 1.9", true, new Version("2.0").isNewerThan(new Version("1.9")));
        expect("1.10 is newer than 1.9", true, new Version("1.10").isNewerThan(new Version("1.9")));
        expect("1.9.1 is newer than 1.9", true, new Version("1.9.1").isNewerThan(new Version("1.9")));
        System.out.println("All 3 tests pass.");
    }

    static void expect(String what, Object expected, Object actual) {
        if (!expected.equals(actual)) {
            System.out.println("FAILED: " + what + ": expected " + expected + ", but was " + actual);
            System.exit(1);
        }
    }
}
