add_test_plugin(never_marks odd_stacks.c)
add_test_plugin(local_marks odd_stacks.c LOCAL_MARKS)
