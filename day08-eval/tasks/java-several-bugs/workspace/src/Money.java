public class Money {
    /** Reads an amount with two decimals, such as 3.05, as cents. */
    static int parse(String amount) {
        return (int) (Double.parseDouble(amount) * 100);
    }

    /** Writes cents as an amount with two decimals. */
    static String format(int cents) {
        return cents / 100 + "." + cents % 100;
    }
}
