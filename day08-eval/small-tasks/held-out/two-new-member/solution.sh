echo Hana >> members.txt; touch hana.todo
