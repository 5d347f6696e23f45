public class Hello {
    public static void main(String[] args) {
        System.out.printline("Hello " + args[0]);
    }
}
