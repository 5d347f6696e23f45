public class Total {
    public static void main(String[] args) {
        System.out.println("total: " + java.util.stream.IntStream.rangeClosed(1, 100).sum());
    }
}
