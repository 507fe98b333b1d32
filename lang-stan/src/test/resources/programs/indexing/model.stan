// Every kind of index, on both sides of assignments whose sides overlap.
data {
  int N;
  array[N] int order;
  array[5] int repeats;
  array[0] int none;
  array[2, 3] int table;
  array[2] matrix[2, 3] blocks;
}
transformed data {
  array[N] int inverse;
  inverse[order] = linspaced_int_array(N, 1, N);
  array[N] int twice = order;
  twice = twice[twice];
  array[6] int arithmetic = {-7 %/% 2, -7 % 3, 7 % -3, 2 * 7 %/% 2, -2 * -3, !0 + !2};
}
parameters {
  vector[N] v;
  matrix[3, N] m;
  array[2, 3] row_vector[2] a;
}
transformed parameters {
  vector[N] permuted = v;
  permuted[order] = permuted;
  vector[N] gathered = v;
  gathered = gathered[order] .* gathered;
  vector[N] shifted = v;
  shifted[2:] = shifted[:N - 1] * shifted[2];
  vector[N] lastWins = v;
  lastWins[repeats] = exp(v[repeats]) .* [1, 2, 3, 4, 5]';
  vector[N] addedOnce = v;
  addedOnce[repeats] += square(v[repeats]);
  vector[N] scaled = v;
  scaled = scaled / (2 + square(scaled[1]));
  scaled -= mean(scaled);
  scaled = reverse(scaled) - scaled[N];
  scaled[none] = v[none];
  scaled[3:2] = v[1:0];
  matrix[3, 3] turned = m[ : , 2:];
  turned = turned';
  turned[1] = turned[ : , 3]';
  turned[2:3, 1:2] = turned[1:2, 2:3];
  turned *= turned;
  turned[{3, 1}, {2, 3}] = turned[{1, 3}, {3, 2}];
  turned[ , 1] .*= turned[2]';
  turned[3][2] = turned[2, 3] - turned[3][1];
  array[2, 3] row_vector[2] nested = a;
  nested[1] = nested[2, {3, 1, 2}];
  nested[ : , 2, 1] = nested[ : , 3, 2];
  nested[2, 1:2] = nested[ : , 1];
  nested[1][3][2] *= v[table[2, 1]];
  array[2] vector[2] columns = blocks[ : , : , 2];
  columns[2] = columns[1] * v[1] + columns[2];
  array[3] real chained = {m[2:3][1][3], m[2:3, 1][2], a[ : , 2][2][1]};
  row_vector[2] ofExpression = (m' * m)[2, 3:4] + (2 * v)[order][2:3]';
  matrix[2, 2] literal = [[v[1], 2], ofExpression];
  literal = [literal[2], literal[1]];
  vector[3] precedence = [-v[1] ^ 2, 2 ^ -v[2] ^ 2, 1 - v[1] - v[2] / 2 / 4]';
  vector[N] running = v;
  for (i in 2:N) {
    running[i] = running[i - 1] * running[i] + running[N + 1 - i];
  }
  vector[N] sorted = v[sort_indices_desc(v)];
  vector[N] grown = v;
  grown = append_row(tail(grown, 2), cumulative_sum(head(grown, N - 2)));
  matrix[3, N] walked = m;
  {
    int k = 0;
    for (x in m) {
      k += 1;
      walked[(k - 1) %/% N + 1, (k - 1) % N + 1] = x * k;
    }
    vector[N] before = grown;
    real first = grown[1];
    grown[1] = 3;
    grown[2] = before[1] * first;
  }
}
model {
  v ~ std_normal();
  to_vector(m) ~ std_normal();
  for (row in a) {
    for (each in row) {
      each ~ std_normal();
    }
  }
  vector[8 * N] all = to_vector([permuted', gathered', shifted', lastWins', addedOnce', scaled',
                                 running', (sorted + grown)']);
  target += sin(all + linspaced_vector(8 * N, 0, 3));
  target += sin(to_vector(turned) + linspaced_vector(9, 0, 1));
  target += cos(walked / 7);
  for (i in 1:2) {
    target += sin(nested[i]);
  }
  target += sin(columns);
  target += sin(chained);
  target += sin(literal * [1, 2]');
  target += sin(precedence);
}
generated quantities {
  array[N] int inverted = inverse;
  array[N] int squared = twice;
  array[6] int integers = arithmetic;
  array[2, 2] int corner = table[{2, 1}, 2:];
  array[2] matrix[2, 2] parts = blocks[{2, 1}, : , {3, 1}];
  array[4] int sizes = {size(m[2:1]), cols(m[2:1]), rows(m[ : , none]), num_elements(a[ : , 3:])};
}
