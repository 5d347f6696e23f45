public record Order(int cups, int centsEach) {
    int calc() {
        int net = cups * centsEach;
        return net + Tax.calc(net);
    }
}
