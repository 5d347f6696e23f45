public class Check {
    public static void main(String[] args) throws Exception {
        same(Pages.count(0, 10), 0);
        same(Pages.count(1, 10), 1);
        same(Pages.count(20, 10), 2);
        same(Pages.count(21, 10), 3);
        System.out.println("all checks passed");
    }

    static void same(Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }
}
