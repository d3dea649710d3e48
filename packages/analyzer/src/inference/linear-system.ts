// Solves linear equations whose matrix is positive definite, and so needs no pivoting.

export type Matrix = readonly Float64Array[];

export function squareMatrix(size: number, cell = 0): Matrix {
  return Array.from({ length: size }, () => new Float64Array(size).fill(cell));
}

/** For each of the vectors, the `x` with `matrix × x = vector`, by Gaussian elimination. */
export function solve(matrix: Matrix, vectors: Matrix): Matrix {
  const size = matrix.length;
  const rows = matrix.map((cells, index) => {
    const row = new Float64Array(size + vectors.length);
    row.set(cells);
    row.set(
      vectors.map((vector) => vector[index]),
      size,
    );
    return row;
  });
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = 0; row < size; row++) {
      if (row !== pivot) eliminate(rows[row], rows[pivot], pivot);
    }
  }
  return vectors.map((_, vector) =>
    Float64Array.from(rows, (row, index) => row[size + vector] / row[index]),
  );
}

function eliminate(row: Float64Array, pivotRow: Float64Array, pivot: number): void {
  const factor = row[pivot] / pivotRow[pivot];
  for (let column = pivot; column < row.length; column++) row[column] -= factor * pivotRow[column];
}

export function transposed(matrix: Matrix): Matrix {
  return matrix.map((_, column) => Float64Array.from(matrix, (row) => row[column]));
}
