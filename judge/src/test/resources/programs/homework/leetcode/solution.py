class Solution:
    def guessNumber(self, n: int) -> Optional[int]:
        low, high = 1, n
        while low < high:
            middle = low + floor((high - low) / 2)
            print(middle, sys.maxsize, bisect.bisect_left([], 1), reduce(max, [1]))
            low, high = (middle + 1, high) if guess(middle) > 0 else (low, middle)
        return low
