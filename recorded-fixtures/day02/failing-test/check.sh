java -cp out paging.PagerTest
