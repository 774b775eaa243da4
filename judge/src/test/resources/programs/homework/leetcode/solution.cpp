int guess(int num) { return num < 6 ? 1 : num > 6 ? -1 : 0; }

class Solution {
public:
    int guessNumber(int n) {
        int low = 0, high = n;
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (guess(middle) > 0) low = middle + 1; else high = min(high, middle);
        }
        return low;
    }
};

int main() { cout << Solution().guessNumber(10) << endl; }
