// Solves linear equations whose matrix is positive definite, by Cholesky's method.

export type Matrix = readonly Float64Array[];

export function squareMatrix(size: number): Matrix {
  return Array.from({ length: size }, () => new Float64Array(size));
}

/** Of the first `length` items. */
export function dotProduct(a: Float64Array, b: Float64Array, length = a.length): number {
  let total = 0;
  for (let index = 0; index < length; index++) total += a[index] * b[index];
  return total;
}

/** The lower triangle `L` with `L × transposed(L) = matrix`. */
function cholesky(matrix: Matrix): Matrix {
  const lower = squareMatrix(matrix.length);
  for (let row = 0; row < matrix.length; row++) {
    for (let column = 0; column <= row; column++) {
      const rest = matrix[row][column] - dotProduct(lower[row], lower[column], column);
      lower[row][column] = column === row ? Math.sqrt(rest) : rest / lower[column][column];
    }
  }
  return lower;
}

function substitute(lower: Matrix, vector: Float64Array): Float64Array {
  const x = vector.slice();
  for (let row = 0; row < x.length; row++) {
    x[row] = (x[row] - dotProduct(lower[row], x, row)) / lower[row][row];
  }
  for (let row = x.length - 1; row >= 0; row--) {
    const cells = lower[row];
    x[row] /= cells[row];
    for (let column = 0; column < row; column++) x[column] -= cells[column] * x[row];
  }
  return x;
}

/** For each of the vectors, the `x` with `matrix × x = vector`. */
export function solve(matrix: Matrix, vectors: Matrix): Matrix {
  const lower = cholesky(matrix);
  return vectors.map((vector) => substitute(lower, vector));
}

export function transposed(matrix: Matrix): Matrix {
  return matrix.map((_, column) => Float64Array.from(matrix, (row) => row[column]));
}
