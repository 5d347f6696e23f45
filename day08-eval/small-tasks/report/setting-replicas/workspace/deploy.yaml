name: shop
replicas: 1
port: 8081
