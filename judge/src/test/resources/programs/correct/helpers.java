/** Used by the file beside it. */
class Halves {
    static int middle(int low, int high) {
        return (low + high) / 2;
    }
}
