public class Store {
    static String write(Order order) {
        return order.tea() + ";" + order.cups();
    }

    static Order read(String line) {
        String[] fields = line.split(";");
        return new Order(fields[0], Integer.parseInt(fields[1]));
    }
}
