var guessNumber = function (n) {
  let low = 1, high = n;
  while (low < high) {
    const middle = low + Math.floor((high - low) / 2);
    console.log(middle);
    if (guess(middle) > 0) low = middle + 1; else high = middle;
  }
  return low;
};
