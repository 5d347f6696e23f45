public class Receipt {
    /** Adds up lines such as "2 x 3.05". */
    static String total(String... lines) {
        int cents = 0;
        for (int i = 0; i < lines.length; i++) {
            String[] parts = lines[i].split(" x ");
            cents += Integer.parseInt(parts[0]) * Money.parse(parts[1]);
        }
        return Money.format(cents);
    }
}
