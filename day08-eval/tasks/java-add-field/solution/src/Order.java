public record Order(String tea, int cups, boolean takeaway) {}
