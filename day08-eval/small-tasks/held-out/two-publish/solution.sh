sed -i s/DRAFT/FINAL/ memo.txt; mv memo.txt sent
