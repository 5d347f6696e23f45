echo wash
