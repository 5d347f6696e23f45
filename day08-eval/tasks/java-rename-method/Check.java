public class Check {
    public static void main(String[] args) throws Exception {
        Order order = new Order(2, 300);
        same(order.total(), 660);
        same(Tax.calc(50), 5);
        same(Till.takings(java.util.List.of(order, order)), 1320);
        same(Till.receipt(order), "2 cups: 660");
        System.out.println("all checks passed");
    }

    static void same(Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }
}
