public class Check {
    public static void main(String[] args) throws Exception {
        same(Slug.of("Green Tea"), "green-tea");
        same(Slug.of("  Top 10: teas & cakes!"), "top-10-teas-cakes");
        same(Slug.of("a_b"), "a-b");
        same(Slug.of("?!"), "");
        System.out.println("all checks passed");
    }

    static void same(Object actual, Object expected) {
        if (!expected.equals(actual)) {
            throw new AssertionError("expected " + expected + " but got " + actual);
        }
    }
}
