rm cache/*
