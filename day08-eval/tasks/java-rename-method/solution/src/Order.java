public record Order(int cups, int centsEach) {
    int total() {
        int net = cups * centsEach;
        return net + Tax.calc(net);
    }
}
