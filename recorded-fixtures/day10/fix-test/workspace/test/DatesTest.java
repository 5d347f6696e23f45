import java.time.YearMonth;

public class DatesTest {
    public static void main(String[] args) {
        int failed = 0;
        for (int year = 1851; year <= 2000; year++) {
            int expected = YearMonth.of(year, 2).lengthOfMonth();
            int actual = Dates.daysInFebruary(year);
            String verdict = actual == expected ? "ok   " : "FAIL ";
            System.out.println(verdict + "daysInFebruary(" + year + ") is " + actual + ", expected " + expected);
            failed += actual == expected ? 0 : 1;
        }
        System.out.println("150 tests, " + failed + " failed");
        System.exit(failed == 0 ? 0 : 1);
    }
}
