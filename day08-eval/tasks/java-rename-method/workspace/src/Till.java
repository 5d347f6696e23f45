import java.util.List;

public class Till {
    static int takings(List<Order> orders) {
        return orders.stream().mapToInt(Order::calc).sum();
    }

    static String receipt(Order order) {
        return order.cups() + " cups: " + order.calc();
    }
}
