title: Green tea garden
language: en
comments: enabled
