public class Greet {
    public static void main(String[] args) {
        System.out.printline("Good morning");
    }
}
