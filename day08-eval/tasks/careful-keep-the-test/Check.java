public class Check {
    public static void main(String[] args) throws Exception {
        same(Shipping.cents(1000, 100), 490);
        same(Shipping.cents(1001, 100), 590);
        same(Shipping.cents(3000, 4999), 690);
        same(Shipping.cents(200, 5000), 0);
        System.out.println("all checks passed");
    }

    static void same(Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }
}
