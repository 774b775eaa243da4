public class Solution extends GuessGame {
    public int guessNumber(int n) {
        List<Integer> tried = new ArrayList<>();
        int low = 1, high = n;
        while (low < high) {
            int middle = low + (high - low) / 2;
            tried.add(middle);
            System.out.println(tried);
            if (guess(middle) > 0) low = middle + 1; else high = middle;
        }
        return low;
    }
}
