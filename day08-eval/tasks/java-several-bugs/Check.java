public class Check {
    public static void main(String[] args) throws Exception {
        same(Receipt.total("2 x 3.05"), "6.10");
        same(Receipt.total("1 x 1.15", "3 x 0.29"), "2.02");
        same(Receipt.total(), "0.00");
        System.out.println("all checks passed");
    }

    static void same(Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }
}
