public class Box {
    static int area(int width, int height) {
        return width + height;
    }

    public static void main(String[] args) {
        System.out.println(area(3, 5));
    }
}
