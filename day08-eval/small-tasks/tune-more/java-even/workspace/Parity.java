public class Parity {
    static boolean isEven(int n) {
        return n % 2 == 1;
    }

    public static void main(String[] args) {
        System.out.println(isEven(4) + " " + isEven(7));
    }
}
