public class Tax {
    static int calc(int net) {
        return net / 10;
    }
}
