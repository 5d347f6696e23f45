public class Labels {
    static String of(Order order) {
        return order.cups() + " x " + order.tea() + (order.takeaway() ? " (takeaway)" : "");
    }
}
