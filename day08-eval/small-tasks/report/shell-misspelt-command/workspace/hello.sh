name=${1:-world}
ecoh "Hello $name"
