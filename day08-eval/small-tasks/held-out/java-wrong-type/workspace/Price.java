public class Price {
    public static void main(String[] args) {
        int price = 2.5;
        System.out.println(price);
    }
}
