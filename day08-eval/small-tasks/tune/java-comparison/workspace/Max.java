public class Max {
    static int max(int a, int b) {
        return Math.min(a, b);
    }

    public static void main(String[] args) {
        System.out.println(max(Integer.parseInt(args[0]), Integer.parseInt(args[1])));
    }
}
