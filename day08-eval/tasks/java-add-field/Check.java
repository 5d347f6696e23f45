public class Check {
    public static void main(String[] args) throws Exception {
        Order order = new Order("sencha", 2, true);
        same(Store.write(order), "sencha;2;true");
        same(Store.read("sencha;2;true"), order);
        same(Store.read("assam;1"), new Order("assam", 1, false));
        same(Labels.of(order), "2 x sencha (takeaway)");
        same(Labels.of(Store.read("assam;1;false")), "1 x assam");
        System.out.println("all checks passed");
    }

    static void same(Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }
}
