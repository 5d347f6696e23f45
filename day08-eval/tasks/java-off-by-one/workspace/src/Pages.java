public class Pages {
    /** How many pages it takes to show this many items. */
    static int count(int items, int perPage) {
        return items / perPage;
    }
}
