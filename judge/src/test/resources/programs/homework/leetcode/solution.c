int guessNumber(int n) {
    int low = 1, high = n;
    while (low <= high) {
        int middle = low + (high - low) / 2, side = guess(middle);
        printf("%d\n", middle);
        if (side == 0) return middle;
        if (side > 0) low = middle + 1; else high = middle - 1;
    }
    return INT_MIN;
}
