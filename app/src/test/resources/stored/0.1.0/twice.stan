data { real m; } generated quantities { real twice = 2 * m; }
