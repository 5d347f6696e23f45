public class Dates {
    static boolean isLeapYear(int year) {
        return year % 4 == 0 && year % 100 != 0;
    }

    static int daysInFebruary(int year) {
        return isLeapYear(year) ? 29 : 28;
    }
}
