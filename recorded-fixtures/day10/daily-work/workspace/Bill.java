import java.util.Arrays;

public class Bill {
    static long[] split(long cents, int people) {
        long[] shares = new long[people];
        Arrays.setAll(shares, i -> cents / people);
        return shares;
    }

    public static void main(String[] args) {
        long[] shares = split(1000, 3);
        long paid = Arrays.stream(shares).sum();
        System.out.println(Arrays.toString(shares) + " makes " + paid);
        System.exit(paid == 1000 ? 0 : 1);
    }
}
