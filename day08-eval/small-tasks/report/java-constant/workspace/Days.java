public class Days {
    static final int WEEK = 8;

    public static void main(String[] args) {
        System.out.println(WEEK * Integer.parseInt(args[0]));
    }
}
