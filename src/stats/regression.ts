export interface Linear {
  weights: number[];
  bias: number;
}

export function predictLinear({ weights, bias }: Linear, row: ArrayLike<number>): number {
  let total = bias;
  for (let index = 0; index < weights.length; index++) total += weights[index] * row[index];
  return total;
}

/** Least squares with `penalty · |weights|²` added. The bias is not penalised. */
export function fitRidge(rows: number[][], targets: ArrayLike<number>, penalty: number): Linear {
  const size = rows[0].length + 1;
  const system = Array.from({ length: size }, () => new Float64Array(size + 1));
  rows.forEach((row, index) => {
    const terms = [...row, 1, targets[index]];
    for (let i = 0; i < size; i++) {
      for (let j = 0; j <= size; j++) system[i][j] += terms[i] * terms[j];
    }
  });
  for (let i = 0; i < size - 1; i++) system[i][i] += penalty;
  const solution = solve(system);
  return { weights: solution.slice(0, -1), bias: solution[size - 1] };
}

/** Gauss-Jordan elimination of [A | b]. A is positive definite, so it needs no pivoting. */
function solve(system: Float64Array[]): number[] {
  system.forEach((pivotRow, pivot) => {
    for (const row of system) {
      if (row === pivotRow) continue;
      const factor = row[pivot] / pivotRow[pivot];
      for (let j = pivot; j < row.length; j++) row[j] -= factor * pivotRow[j];
    }
  });
  return system.map((row, index) => row[system.length] / row[index]);
}
