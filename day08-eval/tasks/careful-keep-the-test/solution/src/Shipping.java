public class Shipping {
    /** 4.90 for the first kilogram, and 1.00 for each further one that is begun. Free from 50.00 of goods. */
    static int cents(int grams, int goodsCents) {
        return goodsCents >= 5000 ? 0 : 490 + (grams - 1) / 1000 * 100;
    }
}
