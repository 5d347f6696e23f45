public class ShippingTest {
    public static void main(String[] args) {
        if (Shipping.cents(1000, 100) != 490 || Shipping.cents(200, 5000) != 0) {
            throw new AssertionError("wrong shipping cost");
        }
        System.out.println("ok");
    }
}
