public class Check {
    public static void main(String[] args) throws Exception {
        Stock stock = new Stock();
        stock.add("assam", 100);
        stock.add("assam", 100);
        stock.add("assam", 250);
        same(stock.count("assam", 100), 2);
        same(stock.count("assam", 250), 1);
        same(stock.count("sencha", 100), 0);
        System.out.println("all checks passed");
    }

    static void same(Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }
}
