rm reports/2024-*
